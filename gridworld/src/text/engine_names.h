#pragma once

#include <QStringList>

namespace gridworld::detail {

/// The words for RandomEngine's values, in order, in saved worlds and on the command line.
inline QStringList engineNames() {
    return {QStringLiteral("default"), QStringLiteral("java")};
}

}  // namespace gridworld::detail
