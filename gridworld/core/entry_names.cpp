#include "core/entry_names.h"

namespace gridworld::detail {

// Files and commands write names without quotes, so few characters are allowed.
void checkNewName(QStringView noun, const QString& name, bool isTaken) {
    const auto isPlain = [](QChar letter) { return letter.isLetterOrNumber() || QStringView(u"._-").contains(letter); };
    if (name.isEmpty() || !name.front().isLetter() || !std::ranges::all_of(name, isPlain)) {
        throw Error(QStringLiteral("%1 can't name a %2: begin with a letter, and use only letters, digits, '.', '-' "
                                   "and '_'")
                        .arg(host::quoted(name), noun));
    }
    if (isTaken) {
        throw Error(QStringLiteral("there is already a %1 named %2").arg(noun, host::quoted(name)));
    }
}

bool isCalled(const ActorType& type, QStringView name) {
    const auto matches = [&](const QString& own) { return host::sameName(own, name); };
    return matches(type.getName()) || std::ranges::any_of(type.getAliases(), matches);
}

void giveUpName(ActorType& type, const QString& name) {
    if (host::sameName(type.getName(), name)) {
        WorldAccess::writableNameOf(type).prepend(host::BUILT_IN_PREFIX);
    } else {
        WorldAccess::aliasesOf(type).removeIf([&](const QString& alias) { return host::sameName(alias, name); });
    }
}

}  // namespace gridworld::detail
