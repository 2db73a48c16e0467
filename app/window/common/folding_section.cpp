#include "window/common/folding_section.h"

#include "window/common/controls.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace gridworld::app {

FoldingSection::FoldingSection(const QString& title, QWidget* content) : m_heading(textButton(title, {})) {
    setBold(*m_heading);
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setIconSize({10, 10});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_heading);
    column->addWidget(content);
    connect(m_heading, &QToolButton::clicked, this, [this] { setOpen(m_heading->arrowType() != Qt::DownArrow); });
    setOpen(false);
}

void FoldingSection::setOpen(bool isOpen) {
    m_heading->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    m_heading->setAccessibleDescription(isOpen ? tr("Open") : tr("Folded"));
    layout()->itemAt(1)->widget()->setVisible(isOpen);
}

}  // namespace gridworld::app
