#pragma once

#include "plugins/helpers.h"
#include "story/titles.h"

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
        QString title{};  ///< Its titleOf(), or its name if another type of its family has the same title.
        Appearance appearance{};
        Color color{};               ///< The colour of a new actor of this type.
        bool hasFixedColor = false;  ///< Whether the type ignores setColor(), as a House does.
        bool holdsSide = false;      ///< Whether a new actor of this type does.
        QString problem{};           ///< Why no sample could be made, or empty.

        /// The colour that a new actor gets when the user asks for @p wanted, or for no particular colour.
        Color colorFor(std::optional<Color> wanted) const {
            if (hasFixedColor) {
                return color;
            }
            return wanted.value_or(color);
        }
    };

    struct Family {
        QString name;
        std::vector<const Entry*> entries;
    };

    struct FamilyLists {
        std::vector<Family> shown;
        std::vector<Family> more;
    };

    /// The catalog of the types that @p helpers have. They make the samples, so a constructor that crashes or hangs
    /// can't end this process.
    explicit Catalog(const Helpers& helpers);
    /// A catalog with no helpers, for a @p registry that has only GridWorld's own code.
    explicit Catalog(Registry registry);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    const Registry& registry() const { return m_registry; }
    /// Returns null if the catalog was made without helpers.
    const Helpers* helpers() const { return m_helpers.get(); }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// A sentence for each type whose sample threw, crashed or hung.
    QStringList problems() const;

    /// Returns null if no type has that name.
    const Entry* find(const QString& typeName) const;

    /// Every family, with the entries of its types in order of registration. The families named in @p first come first.
    std::vector<Family> families(const QStringList& first) const;

    /// Divides the families for a list of what can be placed. It shows those that are @p present in the world, and the
    /// user's own. For an empty world it shows the families with strongholds, and the framework's own actors.
    FamilyLists familiesToOffer(const QStringList& present) const;

    /// The names of the sides in @p world, with these @p chosen names in place of its own.
    SideNames sideNames(const World& world, host::ChosenSideNames chosen) const;

private:
    Registry m_registry;
    std::unique_ptr<const Helpers> m_helpers;
    std::vector<Entry> m_entries;
};

/// The names of the sides in @p world, for a program that has no Catalog. Only the types in that world are sampled.
/// It starts a WorkerProcess.
SideNames sideNamesIn(const World& world, const Registry& registry);

/// The families that have actors or phases in @p world. The family with the most actors comes first. Rocks don't
/// count, since every family uses them as walls.
QStringList familiesIn(const World& world, const Registry& registry);

using CatalogPointer = std::shared_ptr<const Catalog>;

}  // namespace gridworld::app
