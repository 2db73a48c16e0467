#include "window/dialogs/chance_table.h"

#include "support/names.h"
#include "support/numbers.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

std::optional<double> chanceIn(const QLineEdit& field) {
    const auto chance = field.text().trimmed().isEmpty() ? 0.0 : detail::parseFraction(field.text());
    return chance && *chance >= 0 && *chance <= 1 ? chance : std::nullopt;
}

}  // namespace

ChanceTable::ChanceTable(const Catalog& catalog) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setVerticalSpacing(2);
    grid->addWidget(noteLabel(tr("Chance per cell: 0.1, 10% or 1 in 10")), 0, 0, 1, 3);
    grid->addWidget(noteLabel(tr("Expected")), 0, 3, Qt::AlignRight);
    for (const Catalog::Entry& entry : catalog.entries()) {
        const Row row = m_rows.emplace_back(Row{entry.type, new QLineEdit, plainLabel()});
        auto* sprite = new QLabel;
        sprite->setPixmap(spriteIcon(entry.appearance, entry.color).pixmap({22, 22}, devicePixelRatio()));
        QLabel* const name = plainLabel(entry.type->getName());
        name->setToolTip(plainTooltip(entry.type->getDescription()));
        row.chance->setAccessibleName(tr("Chance of %1").arg(entry.type->getName()));
        row.chance->setPlaceholderText(QStringLiteral("0"));
        row.chance->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("1 in 100000")));
        row.expected->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("00,000,000")));
        row.expected->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        const int line = grid->rowCount();
        grid->addWidget(sprite, line, 0);
        grid->addWidget(name, line, 1);
        grid->addWidget(row.chance, line, 2);
        grid->addWidget(row.expected, line, 3);
        connect(row.chance, &QLineEdit::textEdited, this,
                [this, row] { emit edited(*row.type, chanceIn(*row.chance) > 0); });
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(content->sizeHint().width() + 24);
}

std::vector<GridGenerator::Chance> ChanceTable::chances() const {
    std::vector<GridGenerator::Chance> chances;
    double sum = 0;
    for (const Row& row : m_rows) {
        const std::optional<double> chance = chanceIn(*row.chance);
        if (!chance) {
            throw Error(tr("%1: %2 is not a chance%3. Type one from 0 to 1, such as 0.1, 10% or 1 in 10.")
                            .arg(row.type->getName(), detail::quoted(row.chance->text()),
                                 detail::decimalCommaHint(row.chance->text())));
        }
        if (*chance > 0) {
            chances.push_back({row.type->getName(), *chance});
            sum += *chance;
        }
    }
    if (sum > 1 && !qFuzzyCompare(sum, 1)) {
        throw Error(tr("The chances add up to %1%. A cell holds only one actor, so they can add up to 100% at most.")
                        .arg(sum * 100));
    }
    return chances;
}

void ChanceTable::setChances(const std::vector<GridGenerator::Chance>& chances) {
    QLineEdit* first = nullptr;
    for (const Row& row : m_rows) {
        const auto found = std::ranges::find_if(
            chances, [&](const auto& chance) { return detail::sameName(chance.type, row.type->getName()); });
        row.chance->setText(found == chances.end() ? QString() : QString::number(found->perCell * 100) + u'%');
        first = first == nullptr && found != chances.end() ? row.chance : first;
    }
    if (first != nullptr) {
        ensureWidgetVisible(first, 0, height() / 3);
    }
}

void ChanceTable::showExpected(double emptyCells) {
    for (const Row& row : m_rows) {
        const std::optional<double> chance = chanceIn(*row.chance);
        const QString count = chance > 0 ? detail::formatCount(std::llround(*chance * emptyCells)) : QString();
        row.expected->setText(chance ? count : tr("no chance"));
    }
}

}  // namespace gridworld::app
