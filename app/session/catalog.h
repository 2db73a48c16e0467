#pragma once

#include <gridworld/appearance.h>
#include <gridworld/registry.h>

#include <memory>
#include <vector>

namespace gridworld::app {

/// A registry, together with the appearance and colour of each of its actor types. A catalog never changes, so all
/// threads can share one. Loading a plug-in makes a new catalog.
class Catalog {
public:
    struct Entry {
        const ActorType* type = nullptr;
        Appearance appearance{};
        Color color{};               ///< The colour of a new actor of this type.
        bool hasFixedColor = false;  ///< Whether the type ignores setColor(), as a House does.
        QString problem{};           ///< Why no sample could be made, or empty.

        /// The colour that a new actor gets when the user asks for @p wanted, or for no particular colour.
        Color colorFor(std::optional<Color> wanted) const { return hasFixedColor ? color : wanted.value_or(color); }
    };

    explicit Catalog(Registry registry);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    const Registry& registry() const { return m_registry; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// A sentence for each type whose sample threw, crashed or hung.
    QStringList problems() const;

    /// Returns null if no type has that name.
    const Entry* find(const QString& typeName) const;

    /// The name to show for a side: the name of the type that always has this colour, or else the colour's, such as
    /// "Red".
    QString sideName(Color side) const;

private:
    Registry m_registry;
    std::vector<Entry> m_entries;
};

using CatalogPointer = std::shared_ptr<const Catalog>;

}  // namespace gridworld::app
