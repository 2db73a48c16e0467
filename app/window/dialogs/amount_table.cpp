#include "window/dialogs/amount_table.h"

#include "text/names.h"
#include "text/numbers.h"
#include "window/common/controls.h"
#include "window/common/folding_section.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <gridworld/limits.h>

#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

constexpr int TABLE_WIDTH = 470;
constexpr int SPRITE_WIDTH = 22;

std::optional<double> chanceIn(const QLineEdit& field) {
    if (field.text().trimmed().isEmpty()) {
        return 0.0;
    }
    const std::optional<double> chance = host::parseFraction(field.text());
    if (chance && *chance >= 0 && *chance <= 1) {
        return chance;
    }
    return std::nullopt;
}

std::optional<int> countIn(const QLineEdit& field) {
    if (field.text().trimmed().isEmpty()) {
        return 0;
    }
    // "1.000" could mean one or a thousand, so only digits are accepted.
    const auto count = host::parseUnsigned(field.text());
    if (!count || *count > limits::MAX_ACTORS) {
        return std::nullopt;
    }
    return static_cast<int>(*count);
}

/// The widths are fixed, so that the columns of all the sections line up.
QLayout* tableLine(QWidget* sprite, QWidget* title, QWidget* chance, QWidget* count, QLabel* expected) {
    sprite->setFixedWidth(SPRITE_WIDTH);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    chance->setFixedWidth(100);
    count->setFixedWidth(80);
    expected->setFixedWidth(72);
    expected->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    line->addWidget(sprite);
    line->addWidget(title, 1);
    line->addWidget(chance);
    line->addWidget(count);
    line->addWidget(expected);
    return line;
}

}  // namespace

AmountTable::AmountTable(const Catalog& catalog, const QStringList& present)
    : m_shown(new QVBoxLayout), m_more(new QVBoxLayout(new QWidget)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(2);
    column->addLayout(tableLine(noteLabel(), noteLabel(), noteLabel(tr("Chance per cell")),
                                noteLabel(tr("Exact count")), noteLabel(tr("Expected"))));
    column->addLayout(m_shown);
    m_more->setContentsMargins({});
    column->addWidget(new FoldingSection(tr("More"), m_more->parentWidget()));
    column->addStretch();

    Catalog::FamilyLists families = catalog.familiesToOffer(present);
    m_offeredSections = families.shown.size();
    std::ranges::move(families.more, std::back_inserter(families.shown));
    for (const Catalog::Family& family : families.shown) {
        m_sections.push_back(makeSection(family));
    }
    arrangeSections();
    std::ranges::sort(m_rows, {}, &Row::entry);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(TABLE_WIDTH);
}

QWidget* AmountTable::makeSection(const Catalog::Family& family) {
    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->setSpacing(2);
    QLabel* const heading = plainLabel(titleOfFamily(family.name));
    setBold(*heading);
    column->addWidget(heading);
    for (const Catalog::Entry* entry : family.entries) {
        const Row row = m_rows.emplace_back(Row{entry, section, new QLineEdit, new QLineEdit, plainLabel()});
        auto* sprite = new QLabel;
        sprite->setPixmap(
            spriteIcon(entry->appearance, entry->color).pixmap({SPRITE_WIDTH, SPRITE_WIDTH}, devicePixelRatio()));
        QLabel* const title = plainLabel(entry->title);
        title->setToolTip(plainTooltip(entry->type->getDescription()));
        row.chance->setAccessibleName(tr("Chance of %1").arg(entry->type->getName()));
        row.chance->setToolTip(tr("Such as 0.1, 10% or 1 in 10"));
        row.count->setAccessibleName(tr("Count of %1").arg(entry->type->getName()));
        column->addLayout(tableLine(sprite, title, row.chance, row.count, row.expected));
        // A count is exact only without a chance, so typing one takes the place of the other.
        for (const auto& [field, other] : {std::pair(row.chance, row.count), std::pair(row.count, row.chance)}) {
            connect(field, &QLineEdit::textEdited, this, [this, row, replaced = other](const QString& text) {
                if (!text.isEmpty()) {
                    replaced->clear();
                }
                emit edited(*row.entry->type, chanceIn(*row.chance) > 0 || countIn(*row.count) > 0);
            });
        }
    }
    return section;
}

GridGenerator AmountTable::amounts() const {
    GridGenerator generator;
    for (const Row& row : m_rows) {
        if (const double chance = chanceIn(*row.chance).value_or(0); chance > 0) {
            generator.chances.push_back({row.entry->type->getName(), chance});
        }
        if (const int count = countIn(*row.count).value_or(0); count > 0) {
            generator.counts.push_back({row.entry->type->getName(), count});
        }
    }
    return generator;
}

void AmountTable::setAmounts(const GridGenerator& generator) {
    for (const Row& row : m_rows) {
        const auto isOfRow = [&](const auto& amount) {
            return host::sameName(amount.type, row.entry->type->getName());
        };
        const auto chance = std::ranges::find_if(generator.chances, isOfRow);
        const auto count = std::ranges::find_if(generator.counts, isOfRow);
        QString chanceText;
        if (chance != generator.chances.end()) {
            chanceText = QString::number(chance->perCell * 100, 'g', 3) + u'%';
        }
        QString countText;
        if (count != generator.counts.end()) {
            countText = QString::number(count->actors);
        }
        row.chance->setText(chanceText);
        row.count->setText(countText);
    }
    arrangeSections();
}

QVariantMap AmountTable::texts() const {
    QVariantMap texts;
    for (const Row& row : m_rows) {
        texts[row.entry->type->getName()] = QStringList{row.chance->text(), row.count->text()};
    }
    return texts;
}

void AmountTable::setTexts(const QVariantMap& texts) {
    for (const Row& row : m_rows) {
        const QStringList own = texts.value(row.entry->type->getName()).toStringList();
        row.chance->setText(own.value(0));
        row.count->setText(own.value(1));
    }
    arrangeSections();
}

void AmountTable::arrangeSections() {
    for (std::size_t index = 0; index < m_sections.size(); ++index) {
        QWidget* const section = m_sections[index];
        const bool hasAmount = std::ranges::any_of(m_rows, [&](const Row& row) {
            return row.section == section && !(row.chance->text() + row.count->text()).isEmpty();
        });
        m_shown->removeWidget(section);
        m_more->removeWidget(section);
        if (hasAmount || index < m_offeredSections) {
            m_shown->addWidget(section);
        } else {
            m_more->addWidget(section);
        }
    }
}

void AmountTable::showExpected(const std::function<double(const ActorType&)>& countOf) {
    m_expected = 0;
    for (const Row& row : m_rows) {
        const double count = countOf(*row.entry->type);
        const bool isWanted = chanceIn(*row.chance) > 0 || countIn(*row.count) > 0;
        m_expected += count;
        row.expected->setText(count > 0 || isWanted ? host::formatCount(std::llround(count)) : QString());
    }
}

QString AmountTable::problemIn(const Row& row) {
    if (!chanceIn(*row.chance)) {
        return tr("%1: %2 is not a chance%3. Type one from 0 to 1, such as 0.1, 10% or 1 in 10.")
            .arg(row.entry->title, host::quoted(row.chance->text()), host::decimalCommaHint(row.chance->text()));
    }
    if (!countIn(*row.count)) {
        return tr("%1: %2 is not a count. Type a whole number from 0 to %3, with digits alone.")
            .arg(row.entry->title, host::quoted(row.count->text()), host::formatCount(limits::MAX_ACTORS));
    }
    const bool isWanted = chanceIn(*row.chance) > 0 || countIn(*row.count) > 0;
    return isWanted ? row.entry->problem : QString();
}

QString AmountTable::check(std::int64_t emptyCells) {
    double allChances = 0;
    std::int64_t allCounts = 0;
    for (const Row& row : m_rows) {
        allChances += chanceIn(*row.chance).value_or(0);
        allCounts += countIn(*row.count).value_or(0);
    }
    const bool hasTooMuchChance = allChances > 1 && !qFuzzyCompare(allChances, 1);
    const bool hasTooMany = allCounts > emptyCells;
    const auto cellsLeft = static_cast<double>(std::max<std::int64_t>(emptyCells - allCounts, 0));
    m_expected = static_cast<double>(allCounts) + (allChances * cellsLeft);

    QStringList problems;
    for (const Row& row : m_rows) {
        const std::optional<double> chance = chanceIn(*row.chance);
        const std::optional<int> count = countIn(*row.count);
        markInvalid(*row.chance, !chance || (chance > 0 && hasTooMuchChance));
        markInvalid(*row.count, !count || (count > 0 && hasTooMany));
        const double expected = count.value_or(0) + (chance.value_or(0) * cellsLeft);
        if (expected > 0) {
            row.expected->setText(host::formatCount(std::llround(expected)));
        } else {
            row.expected->clear();
        }
        problems << problemIn(row);
    }
    if (hasTooMuchChance) {
        problems << tr("The chances add up to %1%. A cell holds only one actor, so they can add up to 100% at most.")
                        .arg(allChances * 100);
    }
    if (hasTooMany) {
        problems << tr("The counts add up to %1, but only %2 cells are empty.")
                        .arg(host::formatCount(allCounts), host::formatCount(emptyCells));
    }
    problems.removeAll(QString());
    return problems.value(0);
}

}  // namespace gridworld::app
