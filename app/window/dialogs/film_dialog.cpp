#include "window/dialogs/film_dialog.h"

#include "film/film_writer.h"
#include "text/names.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gridworld::app {
namespace {

constexpr double MAX_STEPS_AHEAD = 1e6;
/// A world that has not been run is filmed for this many steps.
constexpr std::int64_t DEFAULT_FILM_STEPS = 200;

/// Makes a field for a step. It is a QDoubleSpinBox because a step can be too large for the int of a QSpinBox.
QDoubleSpinBox* stepBox(const Status& status, std::int64_t value) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(0);
    box->setRange(static_cast<double>(status.firstStep), static_cast<double>(status.lastStep) + MAX_STEPS_AHEAD);
    box->setValue(static_cast<double>(value));
    return box;
}

std::int64_t proposeLastStep(const Status& status) {
    if (status.lastStep <= status.firstStep) {
        return status.firstStep + DEFAULT_FILM_STEPS;
    }
    return status.lastStep;
}

}  // namespace

FilmDialog::FilmDialog(const Status& status, QWidget* parent)
    : QDialog(parent),
      m_title(new QLineEdit),
      m_first(stepBox(status, status.firstStep)),
      m_last(stepBox(status, proposeLastStep(status))),
      m_area(new QComboBox),
      m_format(new QComboBox),
      m_width(countBox(tr("Width"), FilmPlan::MAX_SIZE)),
      m_height(countBox(tr("Height"), FilmPlan::MAX_SIZE)),
      m_seconds(countBox(tr("Seconds"), FilmPlan::MAX_SECONDS)),
      m_note(noteLabel()) {
    setWindowTitle(tr("Export a Film"));
    m_title->setPlaceholderText(tr("One that suits the world"));
    m_area->setAccessibleName(tr("Show"));
    m_format->setAccessibleName(tr("Format"));
    m_area->addItems({tr("The whole map"), tr("What is in view")});
    // The items must be in the same order as the values of the enum FilmFormat.
    m_format->addItems({tr("MP4"), tr("WebM"), tr("GIF")});
    if (!whyUnavailable(FilmFormat::Mp4).isEmpty()) {
        m_format->setCurrentIndex(static_cast<int>(FilmFormat::Gif));
    }
    m_width->setMinimum(FilmPlan::MIN_SIZE);
    m_height->setMinimum(FilmPlan::MIN_SIZE);
    m_note->setMinimumHeight(3 * m_note->fontMetrics().lineSpacing());
    auto* size = new QHBoxLayout;
    size->addWidget(m_width, 1);
    size->addWidget(plainLabel(QStringLiteral("×")));
    size->addWidget(m_height, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(this);
    form->addRow(tr("T&itle"), m_title);
    form->addRow(tr("&From step"), m_first);
    form->addRow(tr("&To step"), m_last);
    form->addRow(tr("&Show"), m_area);
    form->addRow(tr("For&mat"), m_format);
    form->addRow(tr("Pixels"), size);
    form->addRow(tr("S&econds"), m_seconds);
    form->addRow(m_note);
    form->addRow(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 56);
    showFormat();
    proposeLength();

    connect(m_format, &QComboBox::currentIndexChanged, this, &FilmDialog::showFormat);
    connect(m_seconds, &QSpinBox::valueChanged, this, [this] { m_isLengthChosen = true; });
    connect(m_first, &QDoubleSpinBox::valueChanged, this, &FilmDialog::proposeLength);
    connect(m_last, &QDoubleSpinBox::valueChanged, this, &FilmDialog::proposeLength);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::int64_t FilmDialog::firstStep() const {
    return static_cast<std::int64_t>(std::min(m_first->value(), m_last->value()));
}

std::int64_t FilmDialog::lastStep() const {
    return static_cast<std::int64_t>(std::max(m_first->value(), m_last->value()));
}

bool FilmDialog::showsWholeMap() const {
    return m_area->currentIndex() == 0;
}

FilmPlan FilmDialog::plan() const {
    return {.format = static_cast<FilmFormat>(m_format->currentIndex()),
            .size = {m_width->value(), m_height->value()},
            .seconds = m_seconds->value(),
            .title = m_title->text().trimmed()};
}

void FilmDialog::showFormat() {
    const FilmFormat format = plan().format;
    m_width->setValue(defaultSizeOf(format).width());
    m_height->setValue(defaultSizeOf(format).height());
    const QString problem = whyUnavailable(format);
    m_accept->setEnabled(problem.isEmpty());
    setBold(*m_note, !problem.isEmpty());
    if (problem.isEmpty()) {
        m_note->setText(tr("Steps that have not been run yet are run on a copy."));
    } else {
        m_note->setText(host::capitalized(problem) + u'.');
    }
}

void FilmDialog::proposeLength() {
    if (!m_isLengthChosen) {
        const QSignalBlocker blocker(m_seconds);
        m_seconds->setValue(defaultSecondsFor(lastStep() - firstStep()));
    }
}

}  // namespace gridworld::app
