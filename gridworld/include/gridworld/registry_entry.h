#pragma once

#include <QString>

#include <deque>
#include <utility>

namespace gridworld {

/// What a Registry knows of each thing in it, besides that thing's own name and description.
class RegistryEntry {
public:
    /// The family that it is listed under, or empty. See Registry::beginFamily().
    const QString& getFamily() const { return m_family; }
    /// A few plain words to show in place of its name, or empty.
    const QString& getLabel() const { return m_label; }
    /// Whether it comes with GridWorld, so that a user's entry may take its name.
    bool isBuiltIn() const { return m_isBuiltIn; }

private:
    friend class Registry;

    QString m_family;
    QString m_label;
    bool m_isBuiltIn = false;
};

/// A @p Declaration, such as a layer or a phase, as a Registry holds it.
template <class Declaration>
class Registered : public Declaration, public RegistryEntry {
public:
    /// An entry with no family and no label.
    explicit Registered(Declaration declaration) : Declaration(std::move(declaration)) {}
};

/// The entries of one kind, in the order of their registration.
template <class Declaration>
using EntryList = std::deque<Registered<Declaration>>;

}  // namespace gridworld
