#include "host/side_names.h"

#include "engine/side_colors.h"
#include "engine/world_access.h"
#include "support/numbers.h"

#include <array>
#include <unordered_map>

namespace gridworld::detail {
namespace {

constexpr std::array BEGINNINGS{"Var", "Tel", "Mor", "Ash",  "Bel", "Cor",  "Dun",  "El",   "Fen", "Gal", "Hal", "Ith",
                                "Jor", "Kel", "Lor", "Nar",  "Os",  "Pel",  "Quen", "Rav",  "Sar", "Tor", "Ul",  "Vel",
                                "Wyn", "Yar", "Zan", "Bran", "Cal", "Dor",  "Esk",  "Fal",  "Gor", "Hes", "Ior", "Kar",
                                "Lun", "Mer", "Nev", "Orl",  "Pry", "Rhun", "Sol",  "Thal", "Urs", "Vos", "Wes", "Zel"};
constexpr std::array MIDDLES{"ab", "ad", "al", "am", "ed", "eg", "el", "ev",
                             "id", "il", "im", "iv", "ob", "od", "ol", "ur"};
constexpr std::array ENDINGS{"a",    "ia",   "on",   "or",   "en",    "is",    "ar",   "um",   "eth",  "and", "ora",
                             "mark", "dor",  "heim", "wick", "mere",  "gard",  "ford", "holm", "ath",  "ova", "essa",
                             "ain",  "oria", "vale", "mont", "stead", "reach", "moor", "ica",  "anth", "une"};

/// The position of @p color among the side colours, if it is early enough to get a name of two parts.
std::optional<std::size_t> positionOf(Color color) {
    static const auto positions = [] {
        std::unordered_map<std::uint32_t, std::size_t> byRgb;
        for (SideColors colors; byRgb.size() < BEGINNINGS.size() * ENDINGS.size();) {
            byRgb.emplace(colors.next().getRgb(), byRgb.size());
        }
        return byRgb;
    }();
    const auto found = positions.find(color.getRgb());
    return found != positions.end() ? std::optional(found->second) : std::nullopt;
}

template <std::size_t SIZE>
std::array<const char*, SIZE> shuffledParts(std::array<const char*, SIZE> parts, Random& random) {
    for (std::size_t count = SIZE; count > 1; --count) {
        std::swap(parts[count - 1], parts[random.nextInt(static_cast<int>(count))]);
    }
    return parts;
}

}  // namespace

const ChosenSideNames& chosenSideNames(const World& world) {
    return WorldAccess::state(world).facts.sideNames;
}

void setChosenSideNames(World& world, ChosenSideNames names) {
    WorldAccess::state(world).facts.sideNames = std::move(names);
}

void chooseSideName(ChosenSideNames& names, Color side, const QString& name) {
    const QString tidied = name.simplified();
    if (tidied.size() > MAX_SIDE_NAME_LENGTH) {
        throw Error(QStringLiteral("a side's name can have at most %1 characters").arg(MAX_SIDE_NAME_LENGTH));
    }
    if (tidied.isEmpty()) {
        names.erase(side);
    } else if (names.size() < MAX_CHOSEN_SIDE_NAMES || names.contains(side)) {
        names[side] = tidied;
    } else {
        throw Error(QStringLiteral("at most %1 sides can be renamed").arg(formatCount(MAX_CHOSEN_SIDE_NAMES)));
    }
}

QString generatedSideName(std::uint64_t seed, Color side) {
    // These generators are not the world's, so naming a side never changes a run.
    if (const std::optional<std::size_t> position = positionOf(side)) {
        Random random(seed);
        const auto beginnings = shuffledParts(BEGINNINGS, random);
        const auto endings = shuffledParts(ENDINGS, random);
        // Each round through the beginnings shifts the endings by one, so no pair comes twice.
        const std::size_t beginning = *position % beginnings.size();
        const std::size_t round = *position / beginnings.size();
        return QString::fromLatin1(beginnings[beginning]) +
               QLatin1String(endings[(beginning + round) % endings.size()]);
    }
    Random random(seed ^ (std::uint64_t{side.getRgb()} << 32U));
    QString name = QString::fromLatin1(shuffledParts(BEGINNINGS, random).front());
    name += QLatin1String(shuffledParts(MIDDLES, random).front());
    return name + QLatin1String(shuffledParts(ENDINGS, random).front());
}

}  // namespace gridworld::detail
