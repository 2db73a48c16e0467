#include "window/dialogs/new_actor_dialog.h"

#include "plugins/new_actor.h"
#include "text/names.h"
#include "window/common/plain_text.h"

#include <gridworld/error.h>

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace gridworld::app {

NewActorDialog::NewActorDialog(QWidget* parent, const QDir& project, const Registry& registry)
    : QDialog(parent), m_name(new QLineEdit) {
    setWindowTitle(tr("New Actor"));
    setMinimumWidth(55 * fontMetrics().averageCharWidth());
    m_name->setPlaceholderText(tr("Such as Hopper"));
    auto* base = new QComboBox;
    base->addItems(baseClassNames(project, registry));
    base->setCurrentText(QStringLiteral("Bug"));
    QLabel* const note =
        noteLabel(tr("It starts out acting as its base class does, with a picture that you can change."));
    note->setAccessibleName(tr("Note"));
    note->setMinimumHeight(3 * note->fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Base class"), base);
    form->addRow(note);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &registry] {
        try {
            m_sourceName = addActorTo(project, className(), base->currentText(), registry);
            accept();
        } catch (const Error& error) {
            note->setText(host::capitalized(error.getMessage()) + u'.');
        }
    });
}

QString NewActorDialog::className() const {
    return m_name->text().trimmed();
}

}  // namespace gridworld::app
