#include "window/dialogs/gif_dialog.h"

#include "paint/gif_recorder.h"
#include "window/common/plain_text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace gridworld::app {
namespace {

constexpr double MAX_STEPS_AHEAD = 1e6;
constexpr std::int64_t DEFAULT_GIF_STEPS = 200;

/// Makes a field for a step. It is a QDoubleSpinBox because a step can be too large for the int of a QSpinBox.
QDoubleSpinBox* stepBox(const Status& status, std::int64_t value) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(0);
    box->setRange(static_cast<double>(status.firstStep), static_cast<double>(status.lastStep) + MAX_STEPS_AHEAD);
    box->setValue(static_cast<double>(value));
    return box;
}

}  // namespace

std::optional<GifChoice> askGifChoice(QWidget* parent, const Status& status) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Animated GIF"));
    QDoubleSpinBox* const first = stepBox(status, status.firstStep);
    std::int64_t proposedEnd = status.lastStep;
    if (proposedEnd <= status.firstStep) {
        proposedEnd = status.firstStep + DEFAULT_GIF_STEPS;
    }
    QDoubleSpinBox* const last = stepBox(status, proposedEnd);
    auto* area = new QComboBox;
    area->addItems({QObject::tr("The whole map"), QObject::tr("What is in view")});
    auto* size = new QComboBox;
    for (const auto& [name, pixels] : {std::pair(QObject::tr("Small"), 400),
                                       {QObject::tr("Medium"), GifRecorder::DEFAULT_SIZE},
                                       {QObject::tr("Large"), 1100},
                                       {QObject::tr("Very large"), 1600}}) {
        size->addItem(QObject::tr("%1: up to %2 pixels").arg(name).arg(pixels), pixels);
    }
    size->setCurrentIndex(size->findData(GifRecorder::DEFAULT_SIZE));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&From step"), first);
    form->addRow(QObject::tr("&To step"), last);
    form->addRow(QObject::tr("&Show"), area);
    form->addRow(QObject::tr("Si&ze"), size);
    form->addRow(noteLabel(QObject::tr("A long range skips steps, to make at most %1 pictures. Steps that have not "
                                       "been run yet are run on a copy.")
                               .arg(GifRecorder::MAX_PICTURES)));
    form->addRow(buttons);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 48);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const auto [from, to] =
        std::minmax({static_cast<std::int64_t>(first->value()), static_cast<std::int64_t>(last->value())});
    return GifChoice{from, to, area->currentIndex() == 0, size->currentData().toInt()};
}

}  // namespace gridworld::app
