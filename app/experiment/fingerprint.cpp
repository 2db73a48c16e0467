#include "experiment/fingerprint.h"

#include "experiment/plan_options.h"
#include "files/formats.h"
#include "text/numbers.h"

#include <QCryptographicHash>
#include <QIODevice>

namespace gridworld::app {
namespace {

constexpr int FINGERPRINT_BYTES = 8;

/// An output device that hashes the bytes written to it instead of storing them.
class HashingDevice : public QIODevice {
public:
    HashingDevice() { QIODevice::open(WriteOnly); }

    void addLines(const QStringList& lines) { write(lines.join(u'\n').toUtf8() + "\n\n"); }
    QByteArray result() const { return m_hash.result(); }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        m_hash.addData(QByteArrayView(data, size));
        return size;
    }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

QStringList describe(const Registry& registry) {
    QStringList lines;
    for (const ActorType& type : registry.getTypes()) {
        lines << type.getName();
    }
    for (const AnyParameter& parameter : registry.getParameters()) {
        lines << parameter.getName() + u'=' + parameter.format(parameter.getDefaultNumber());
    }
    return lines;
}

}  // namespace

QString fingerprintOf(const Plan& plan, const std::optional<World>& opened, const Registry& registry) {
    Plan portable = plan;
    portable.world.file.clear();
    portable.world.mapFile.clear();
    portable.world.layers.clear();
    // The time limit is left out, so that a sweep that hung can be resumed with a limit added.
    portable.length.timeLimit.reset();
    portable.world.seed = plan.world.seed.value_or(Plan::DEFAULT_SEED);

    HashingDevice digest;
    digest.addLines({GRIDWORLD_VERSION});
    digest.addLines(describe(registry));
    digest.addLines(toArguments(portable, registry));
    for (const PluginFile& plugin : plan.plugins) {
        digest.addLines({plugin.digest});
    }
    if (const ImportedMap* map = plan.world.map.get()) {
        const ImportedMap ground = map->scaledTo(map->groupOfPoint.size());
        digest.addLines(
            {QString::number(ground.groupOfPoint.width), QString::number(static_cast<int>(map->isPicture()))});
        QByteArray symbols;
        std::ranges::transform(ground.groupOfPoint.values, std::back_inserter(symbols),
                               [&](std::uint8_t group) { return ground.groups[group].kind.getSymbol(); });
        digest.write(symbols);
    }
    for (const LayerFile& file : plan.world.layers) {
        digest.addLines({file.table->layer.getName(), QString::number(file.table->cols)});
        for (const double value : file.table->values) {
            digest.addLines({host::formatReal(value)});
        }
    }
    if (opened) {
        host::writeWorld(*opened, digest, registry);
    }
    return u's' + QString::fromLatin1(digest.result().first(FINGERPRINT_BYTES).toHex());
}

}  // namespace gridworld::app
