#include "window/map/banner.h"

#include "story/sentences.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/shown_text.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr int ICON_SIZE = 24;
constexpr int MARGIN = 14;

}  // namespace

Banner::Banner(Simulation& simulation, MapView& map)
    : MapCard(map, tr("Notice")), m_simulation(simulation), m_map(map), m_icon(new QLabel), m_text(plainLabel()) {
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* const dismiss = iconButton(themedIcon(QStringLiteral("close")), tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();

    m_icon->setPixmap(
        style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(QSize(ICON_SIZE, ICON_SIZE), devicePixelRatio()));
    m_expiry.setSingleShot(true);
    m_expiry.callOnTimeout(this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&map, &MapView::viewChanged, this, &Banner::place);
    connect(&simulation, &Simulation::reported, this, &Banner::onReport);
    connect(&simulation, &Simulation::failed, this, [this](const Failure& failure) {
        // A message about a cell begins with the name of a type.
        const QString text = failure.cell ? failure.message : host::capitalized(failure.message);
        showMessage(Kind::Failure, text, failure.cell);
    });
}

void Banner::showMessage(Kind kind, const QString& text, std::optional<Location> about) {
    m_kind = kind;
    m_about = about;
    m_isNew = true;
    m_icon->setVisible(kind == Kind::Failure);
    m_text->setText(host::truncated(text, 1000));
    setAccessibleDescription(text);
    m_expiry.stop();
    if (kind == Kind::Remark) {
        m_expiry.start(8s);
    } else if (kind == Kind::Hint) {
        m_expiry.start(3s);
    }
    show();
    place();
}

QString Banner::text() const {
    return isHidden() ? QString() : m_text->text();
}

void Banner::onReport() {
    const Status& status = m_simulation.status();
    const Status before = m_lastStatus;
    m_lastStatus = status;
    // The first report after a failure may include edits from before the failure. Those must not hide the banner.
    const bool isEdited = !m_isNew && status.revision.version.branch != before.revision.version.branch;
    m_isNew = false;
    const bool isReplaced = status.revision.world != before.revision.world;
    const bool hasStarted = status.running && !before.running;
    if (m_kind == Kind::Failure && (isEdited || isReplaced || hasStarted)) {
        hide();
    }
    if (m_kind == Kind::Advice && hasStarted) {
        hide();
    }
    const Report& report = *m_simulation.report();
    if (report.debugger.hasStoppedForActor && !report.debugger.life.empty()) {
        const auto note = std::ranges::find(report.debugger.life, status.step, &StepNote::step);
        QString reason;
        if (note != report.debugger.life.end()) {
            reason = note->text;
        }
        showMessage(Kind::Remark, tr("The run stopped for the selected actor: %1").arg(reason));
    }
    if (!report.divergence.isEmpty() && report.divergence != text()) {
        showMessage(Kind::Prompt, report.divergence);
    }
    if (status.edits == before.edits && (status.running || status.step == before.step + 1)) {
        announceEditsSince(before.step);
    }
}

void Banner::announceEditsSince(std::int64_t step) {
    const Overview& overview = *m_simulation.report()->overview;
    for (const host::ChronicleEntry& edit : overview.edits) {
        const bool isJustPassed = edit.step > step && edit.step <= m_simulation.status().step;
        const bool isBannerFree = isHidden() || m_kind == Kind::Remark;
        if (isJustPassed && isBannerFree) {
            showMessage(Kind::Remark,
                        tr("Step %1. %2").arg(host::formatCount(edit.step), sentenceOf(edit, overview.names)));
        }
    }
}

void Banner::place() {
    if (isHidden()) {
        return;
    }
    const int room = m_map.width() - (2 * MARGIN);
    const int wide = std::min(room, m_text->fontMetrics().horizontalAdvance(m_text->text()) + (5 * ICON_SIZE));
    QRect area((m_map.width() - wide) / 2, MARGIN, wide, heightForWidth(wide));
    if (m_about && m_map.viewport().rectOf(*m_about).intersects(area.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN))) {
        area.moveBottom(m_map.height() - MARGIN);
    }
    setGeometry(area);
    raise();
}

}  // namespace gridworld::app
