#pragma once

#include <gridworld/appearance.h>
#include <gridworld/registry.h>

#include <memory>
#include <vector>

namespace gridworld::app {

/// A registry, with what a sample of each type shows. It never changes, so all threads share one.
class Catalog {
public:
    struct Entry {
        const ActorType* type = nullptr;
        Appearance appearance{};
        Color color{};               ///< The default.
        bool hasFixedColor = false;  ///< It ignores setColor(), as a house does.

        /// The colour that one would get if it were placed in @p wanted, or else in its own.
        Color colorFor(std::optional<Color> wanted) const { return hasFixedColor ? color : wanted.value_or(color); }
    };

    explicit Catalog(Registry registry);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    const Registry& registry() const { return m_registry; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Null if no type has that name.
    const Entry* find(const QString& typeName) const;

    /// "Red", or the name of the type that always has that colour.
    QString sideName(Color side) const;

private:
    Registry m_registry;
    std::vector<Entry> m_entries;
};

using CatalogPointer = std::shared_ptr<const Catalog>;

}  // namespace gridworld::app
