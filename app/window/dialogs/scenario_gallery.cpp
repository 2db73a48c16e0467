#include "window/dialogs/scenario_gallery.h"

#include "recipe/world_recipe.h"
#include "text/names.h"
#include "window/common/controls.h"
#include "window/common/plain_text.h"
#include "window/dialogs/world_preview.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace gridworld::app {
namespace {

constexpr int MAX_CARD_COLUMNS = 4;
constexpr QSize THUMBNAIL_SIZE{256, 154};

}  // namespace

ScenarioGallery::ScenarioGallery(CatalogPointer catalog, QWidget* parent)
    : QDialog(parent), m_catalog(std::move(catalog)) {
    setWindowTitle(tr("Scenarios"));
    auto* cards = new QWidget;
    auto* grid = new QGridLayout(cards);
    const int columns =
        std::clamp(screen()->availableSize().width() / (THUMBNAIL_SIZE.width() + 50), 1, MAX_CARD_COLUMNS);
    for (const Scenario* scenario : scenariosToShow(m_catalog->registry())) {
        grid->addWidget(makeCard(*scenario), grid->count() / columns, grid->count() % columns);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(cards);
    scroller->setAlignment(Qt::AlignHCenter);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroller);
    resizeWithinScreen(*this, cards->sizeHint() + QSize(scroller->verticalScrollBar()->sizeHint().width(), 2));
    QTimer::singleShot(0, this, [this] { paintPictures(0); });
}

QWidget* ScenarioGallery::makeCard(const Scenario& scenario) {
    QLabel* const picture = m_pictures.emplace_back(noteLabel());
    picture->setFixedSize(THUMBNAIL_SIZE);
    picture->setAlignment(Qt::AlignCenter);
    QLabel* const title = plainLabel(host::capitalized(scenario.name));
    setBold(*title);
    QLabel* const advice = noteLabel(scenario.description);
    advice->setAlignment(Qt::AlignTop);
    advice->setFixedSize(THUMBNAIL_SIZE.width(), 3 * advice->fontMetrics().lineSpacing());

    auto* card = new QPushButton;
    card->setAccessibleName(title->text());
    card->setAccessibleDescription(scenario.description);
    card->setToolTip(plainTooltip(scenario.description));
    auto* column = new QVBoxLayout(card);
    column->setSpacing(3);
    column->addWidget(picture);
    column->addWidget(title);
    column->addWidget(advice);
    card->setFixedSize(column->sizeHint());
    connect(card, &QPushButton::clicked, this, [this, name = scenario.name] {
        m_chosen = name;
        accept();
    });
    return card;
}

void ScenarioGallery::paintPictures(std::size_t index) {
    if (index >= m_pictures.size()) {
        return;
    }
    const Scenario& scenario = *scenariosToShow(m_catalog->registry())[index];
    try {
        m_pictures[index]->setPixmap(previewOf(scenario, *m_catalog, THUMBNAIL_SIZE, devicePixelRatio()));
    } catch (const Error& error) {
        m_pictures[index]->setText(tr("No picture: %1").arg(error.getMessage()));
    }
    QTimer::singleShot(0, this, [this, index] { paintPictures(index + 1); });
}

}  // namespace gridworld::app
