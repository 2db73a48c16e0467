#pragma once

#include "session/simulation.h"

#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace gridworld::app {

class Document;
class FoldingSection;
class RuleRow;

/// Shows the registered parameters by family, and lets the user change them for the whole world or for one side.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    RulesPanel(Simulation& simulation, const Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Section {
        QString family;
        FoldingSection* widget;
        std::vector<RuleRow*> rows;
    };

    std::optional<Color> side() const;
    QWidget* makeRuleSetButton();
    QWidget* makeMidRunNotice();
    QWidget* makeSetUpButton();
    void listParameters();
    void addSection(QLayout& column, const QString& family);
    void applyFilter();
    void listSides();
    void refresh();

    Simulation& m_simulation;
    const Document& m_document;
    QComboBox* m_sides;
    QLineEdit* m_filter;
    QWidget* m_midRunNotice;
    QLabel* m_notes;
    QScrollArea* m_scroller;
    std::vector<Color> m_listedSides;
    SideNames m_listedNames;
    std::vector<Section> m_sections;
    QStringList m_families;  ///< The families that the world had when the sections were made.
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app
