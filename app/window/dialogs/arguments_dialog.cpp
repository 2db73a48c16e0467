#include "window/dialogs/arguments_dialog.h"

#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "window/common/plain_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include <map>

namespace gridworld::app {
namespace {

QString firstText(QMetaType type, Location here) {
    switch (host::kindOf(type)) {
    case host::ValueKind::Location:
        return here.toString();
    case host::ValueKind::Letter:
        return {};
    default:
        return host::formatValue(QVariant(type));
    }
}

}  // namespace

std::optional<QStringList> askArguments(QWidget* parent, const QMetaMethod& method, Location here) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QString::fromUtf8(method.name()));
    auto* form = new QFormLayout(&dialog);
    std::map<int, QLineEdit*> fields;
    for (int index = 0; index < method.parameterCount(); ++index) {
        if (!host::takesActor(method, index)) {
            const QMetaType type = method.parameterMetaType(index);
            auto* field = new QLineEdit(firstText(type, here));
            field->setAccessibleName(QString::fromUtf8(method.parameterNames().at(index)));
            field->selectAll();
            const QString typeName = QString::fromUtf8(type.name()).section(u':', -1);
            form->addRow(QStringLiteral("%1 (%2)").arg(field->accessibleName(), typeName), field);
            fields[index] = field;
        }
    }
    QLabel* const problem = noteLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(problem);
    form->addRow(buttons);

    QStringList arguments(method.parameterCount());
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        for (const auto& [index, field] : fields) {
            try {
                host::parseValue(field->text(), method.parameterMetaType(index));
                arguments[index] = field->text();
            } catch (const Error& error) {
                problem->setText(error.getMessage());
                field->setFocus();
                field->selectAll();
                return;
            }
        }
        dialog.accept();
    });
    if (fields.empty()) {
        return arguments;
    }
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return arguments;
}

}  // namespace gridworld::app
