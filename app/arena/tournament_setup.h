#pragma once

#include <QStringList>
#include <QVariantMap>

namespace gridworld::app {

/// What a tournament was asked to play. It is kept beside the replays, but only to explain things: the games can be
/// ranked and resumed without it.
struct TournamentSetup {
    /// The name of the setting that tells which form the schedule has.
    static constexpr QLatin1String RELEASE{"GridWorld's version"};

    QString fingerprint;   ///< A hash of everything that affects the results.
    QVariantMap settings;  ///< Values as text, by the names that users know, such as `--seed`.
    QVariantMap entries;   ///< The hash of each entry that plays, by its name.
    QStringList notBuilt;  ///< The names of the entries that are left out.

    /// The number of games in the whole tournament, or 0 if the setup is empty.
    std::int64_t gameCount() const;

    QByteArray toJson() const;

    /// Whatever @p json lacks is left empty.
    static TournamentSetup fromJson(const QByteArray& json);

    /// Lists the differences that keep @p earlier from being resumed, such as "--seed was 1".
    QStringList changesSince(const TournamentSetup& earlier) const;
};

}  // namespace gridworld::app
