#include "arena/tournament_setup.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridworld::app {

std::int64_t TournamentSetup::gameCount() const {
    const std::int64_t pairs = entries.size() * (entries.size() - 1) / 2;
    return pairs * settings.value("--games").toInt();
}

QByteArray TournamentSetup::toJson() const {
    return QJsonDocument(QJsonObject{{"fingerprint", fingerprint},
                                     {"settings", QJsonObject::fromVariantMap(settings)},
                                     {"entries", QJsonObject::fromVariantMap(entries)},
                                     {"notBuilt", QJsonArray::fromStringList(notBuilt)}})
        .toJson();
}

TournamentSetup TournamentSetup::fromJson(const QByteArray& json) {
    const QVariantMap fields = QJsonDocument::fromJson(json).object().toVariantMap();
    return {.fingerprint = fields.value("fingerprint").toString(),
            .settings = fields.value("settings").toMap(),
            .entries = fields.value("entries").toMap(),
            .notBuilt = fields.value("notBuilt").toStringList()};
}

QStringList TournamentSetup::changesSince(const TournamentSetup& earlier) const {
    QStringList changes;
    for (const auto& [name, value] : earlier.settings.asKeyValueRange()) {
        if (name != RELEASE && settings.value(name) != value) {
            changes << name + " was " + value.toString();
        }
    }
    for (const auto& [name, digest] : earlier.entries.asKeyValueRange()) {
        if (!entries.contains(name) && notBuilt.contains(name)) {
            changes << name + " no longer builds";
        } else if (!entries.contains(name)) {
            changes << name + " is missing";
        } else if (entries.value(name) != digest) {
            changes << name + " has changed";
        }
    }
    const bool isOfOtherRelease = earlier.settings.value(RELEASE, settings[RELEASE]) != settings[RELEASE];
    if (changes.isEmpty() && isOfOtherRelease) {
        changes << "release 1.1 began it, so it needs the same entries in the same order";
    }
    return changes;
}

}  // namespace gridworld::app
