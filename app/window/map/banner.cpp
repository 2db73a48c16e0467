#include "window/map/banner.h"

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

Banner::Banner(Simulation& simulation, QWidget& map)
    : QFrame(&map), m_simulation(simulation), m_icon(new QLabel), m_text(plainLabel()) {
    setFrameShape(QFrame::Box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setAccessibleName(tr("Notice"));
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* const dismiss = iconButton(themedIcon(QStringLiteral("close")), tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();

    map.installEventFilter(this);
    m_expiry.setSingleShot(true);
    m_expiry.callOnTimeout(this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(&simulation, &Simulation::reported, this, &Banner::onReport);
    connect(&simulation, &Simulation::failed, this,
            [this](const Failure& failure) { showMessage(Kind::Failure, failure.message); });
}

void Banner::showMessage(Kind kind, const QString& text, const QIcon& icon) {
    m_kind = kind;
    m_isNew = true;
    const QIcon shown = kind == Kind::Failure ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : icon;
    m_icon->setPixmap(shown.pixmap(QSize(ICON_SIZE, ICON_SIZE), devicePixelRatio()));
    m_icon->setVisible(!shown.isNull());
    QFont lettering = font();
    lettering.setBold(kind == Kind::Outcome);
    m_text->setFont(lettering);
    m_text->setText(text.left(1000));
    setAccessibleDescription(text);
    m_expiry.stop();
    if (kind == Kind::Remark) {
        m_expiry.start(8s);
    }
    show();
    place();
}

QString Banner::text() const {
    return isHidden() ? QString() : m_text->text();
}

void Banner::onReport() {
    const Status& status = m_simulation.status();
    const Status before = std::exchange(m_lastStatus, status);
    // The first report after a failure may include edits from before the failure. Those must not hide the banner.
    const bool isEdited =
        !std::exchange(m_isNew, false) && status.revision.version.branch != before.revision.version.branch;
    const bool movedOn =
        isEdited || status.revision.world != before.revision.world || (status.running && !before.running);
    if ((m_kind == Kind::Failure && movedOn) || (m_kind == Kind::Outcome && status.revision != before.revision)) {
        hide();
    }
    if (status.outcome != Outcome::Undecided && before.outcome == Outcome::Undecided) {
        showMessage(
            Kind::Outcome,
            status.winner
                ? tr("%1 has won. Run carries on from here.").arg(m_simulation.catalog()->sideName(*status.winner))
                : tr("It is a draw: no side is left."),
            status.winner ? swatchIcon(*status.winner) : QIcon());
    }
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Banner::place() {
    const int room = parentWidget()->width() - (2 * MARGIN);
    const int wide = std::min(room, m_text->fontMetrics().horizontalAdvance(m_text->text()) + (5 * ICON_SIZE));
    setGeometry((parentWidget()->width() - wide) / 2, MARGIN, wide, heightForWidth(wide));
}

}  // namespace gridworld::app
