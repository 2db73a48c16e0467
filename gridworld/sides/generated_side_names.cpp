// Makes up the names of sides. The generators here are not the world's, so naming a side never changes a run.

#include "sides/side_colors.h"
#include "sides/side_names.h"

#include <array>
#include <unordered_map>

namespace gridworld::host {
namespace {

// A name is a stem, a link and an ending. None of their 24,334 combinations is a word or a name in SCOWL's largest
// English list, or has an insult in it. Any two stems differ in at least two letters, and so do any two endings.
constexpr std::size_t PARTS = 23;
/// Two stems for each initial.
constexpr std::array<std::array<const char*, 2>, PARTS> STEMS{
    {{"Azr", "Alv"},   {"Bryn", "Bolz"}, {"Cadr", "Cyv"},  {"Drov", "Delm"}, {"Esk", "Evr"},   {"Falz", "Fyrn"},
     {"Gavr", "Grel"}, {"Hask", "Holv"}, {"Ilm", "Ithr"},  {"Jorl", "Jend"}, {"Kezr", "Kolm"}, {"Lurn", "Lodr"},
     {"Melz", "Myrk"}, {"Nyr", "Nald"},  {"Orz", "Osv"},   {"Pelv", "Pryd"}, {"Rusk", "Ryl"},  {"Sovr", "Skal"},
     {"Tarv", "Thel"}, {"Uldr", "Urv"},  {"Velk", "Vorn"}, {"Wyld", "Werl"}, {"Zemr", "Zorv"}}};
constexpr std::array<const char*, PARTS> LINKS{"ad", "al", "am", "ar", "av", "oz", "ed", "el", "em", "ev", "ez", "id",
                                               "il", "im", "ir", "iv", "od", "uz", "om", "ov", "ul", "ur", "uv"};
constexpr std::array<const char*, PARTS> ENDINGS{"ia",   "eth",  "ora", "and", "une", "essa", "ost", "ash",
                                                 "aine", "ux",   "ar",  "ek",  "ion", "anth", "ouk", "yl",
                                                 "ov",   "elle", "eus", "eim", "urg", "ique", "ynn"};

// The parts of twoPartSideName().
constexpr std::array OLD_BEGINNINGS{
    "Var", "Tel", "Mor",  "Ash", "Bel", "Cor", "Dun", "El",  "Fen", "Gal",  "Hal", "Ith",  "Jor", "Kel", "Lor", "Nar",
    "Os",  "Pel", "Quen", "Rav", "Sar", "Tor", "Ul",  "Vel", "Wyn", "Yar",  "Zan", "Bran", "Cal", "Dor", "Esk", "Fal",
    "Gor", "Hes", "Ior",  "Kar", "Lun", "Mer", "Nev", "Orl", "Pry", "Rhun", "Sol", "Thal", "Urs", "Vos", "Wes", "Zel"};
constexpr std::array OLD_MIDDLES{"ab", "ad", "al", "am", "ed", "eg", "el", "ev",
                                 "id", "il", "im", "iv", "ob", "od", "ol", "ur"};
constexpr std::array OLD_ENDINGS{"a",    "ia",   "on",    "or",    "en",   "is",   "ar",   "um",
                                 "eth",  "and",  "ora",   "mark",  "dor",  "heim", "wick", "mere",
                                 "gard", "ford", "holm",  "ath",   "ova",  "essa", "ain",  "oria",
                                 "vale", "mont", "stead", "reach", "moor", "ica",  "anth", "une"};

/// This many side colours are named by their position, which keeps their names apart.
constexpr std::size_t NUMBERED_COLORS = 1536;

/// The position of @p color among the side colours, if it is one of the NUMBERED_COLORS.
std::optional<std::size_t> positionOf(Color color) {
    static const auto positions = [] {
        std::unordered_map<std::uint32_t, std::size_t> byRgb;
        for (detail::SideColors colors; byRgb.size() < NUMBERED_COLORS;) {
            byRgb.emplace(colors.next().getRgb(), byRgb.size());
        }
        return byRgb;
    }();
    const auto found = positions.find(color.getRgb());
    if (found == positions.end()) {
        return std::nullopt;
    }
    return found->second;
}

/// The number of the name of @p color, which is below PARTS cubed.
std::size_t nameNumberOf(Color color) {
    if (const std::optional<std::size_t> position = positionOf(color)) {
        return *position;
    }
    // Other colours, which a user has picked, avoid the initials of the first side colours.
    constexpr std::size_t RESERVED_INITIALS = 8;
    constexpr std::size_t RESERVED_ROUNDS = (NUMBERED_COLORS / PARTS) + 1;
    Random random(color.getRgb());
    const std::size_t initial = RESERVED_INITIALS + random.nextInt(PARTS - RESERVED_INITIALS);
    const std::size_t round = RESERVED_ROUNDS + random.nextInt((PARTS * PARTS) - RESERVED_ROUNDS);
    return (round * PARTS) + initial;
}

template <class Part, std::size_t SIZE>
std::array<Part, SIZE> shuffledParts(std::array<Part, SIZE> parts, Random& random) {
    for (std::size_t count = SIZE; count > 1; --count) {
        std::swap(parts[count - 1], parts[random.nextInt(static_cast<int>(count))]);
    }
    return parts;
}

}  // namespace

QString generatedSideName(std::uint64_t seed, Color side) {
    Random random(seed);
    const auto stems = shuffledParts(STEMS, random);
    const auto links = shuffledParts(LINKS, random);
    const auto endings = shuffledParts(ENDINGS, random);
    const auto stemChoices = static_cast<std::size_t>(random.nextInt(1 << PARTS));  // One bit for each initial.

    // Each round through the initials shifts the links by one and the endings by two. PARTS is prime, so in the first
    // PARTS rounds no two names have more than one part in common.
    const std::size_t number = nameNumberOf(side);
    const std::size_t initial = number % PARTS;
    const std::size_t round = number / PARTS;
    QString name = QString::fromLatin1(stems[initial][((stemChoices >> initial) + round) % 2]);
    name += QLatin1String(links[(initial + round) % PARTS]);
    return name + QLatin1String(endings[(initial + (2 * round) + (round / PARTS)) % PARTS]);
}

QString twoPartSideName(std::uint64_t seed, Color side) {
    if (const std::optional<std::size_t> position = positionOf(side)) {
        Random random(seed);
        const auto beginnings = shuffledParts(OLD_BEGINNINGS, random);
        const auto endings = shuffledParts(OLD_ENDINGS, random);
        // Each round through the beginnings shifts the endings by one, so no pair comes twice.
        const std::size_t beginning = *position % beginnings.size();
        const std::size_t round = *position / beginnings.size();
        return QString::fromLatin1(beginnings[beginning]) +
               QLatin1String(endings[(beginning + round) % endings.size()]);
    }
    Random random(seed ^ (std::uint64_t{side.getRgb()} << 32U));
    QString name = QString::fromLatin1(shuffledParts(OLD_BEGINNINGS, random).front());
    name += QLatin1String(shuffledParts(OLD_MIDDLES, random).front());
    return name + QLatin1String(shuffledParts(OLD_ENDINGS, random).front());
}

}  // namespace gridworld::host
