#include "outputs/picture_outputs.h"

#include "core/reporting.h"
#include "paint/camera.h"

namespace gridworld::app {

void MapPictureOutput::writeEnd(const World& world, const FileObserver& observer) {
    const SideNames names = m_names(world);
    const QImage picture = pictureOf(world, m_registry, m_style, observer, {&names});
    host::reportProgress(observer, 0.5);
    writePng(picture, device());
}

void GifOutput::record(const World& world) {
    if (m_recorder) {
        m_recorder->record(world);
    } else {
        m_recorder.emplace(device(), world, m_totals, m_registry, m_options, m_observer);
    }
}

void GifOutput::writeEnd(const World& world, const FileObserver& /*observer*/) {
    m_recorder.value().finish(world);
}

}  // namespace gridworld::app
