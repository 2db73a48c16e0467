#pragma once

#include <gridworld/registry.h>

#include <QDialog>
#include <QDir>

class QLineEdit;

namespace gridworld::app {

/// Asks for the name and the base class of a new actor. It is accepted once the class has been added to the project.
class NewActorDialog : public QDialog {
    Q_OBJECT

public:
    NewActorDialog(QWidget* parent, const QDir& project, const Registry& registry);

    QString className() const;
    /// The file with the new class's act().
    const QString& sourceName() const { return m_sourceName; }

private:
    QLineEdit* m_name;
    QString m_sourceName;
};

}  // namespace gridworld::app
