#include "session/queries.h"

namespace gridworld::app {

std::optional<Inspection> InspectCell::run(const Session& session) const {
    const Grid& grid = session.world().getGrid();
    const Actor* const actor = grid.isValid(cell) ? grid.get(cell) : nullptr;
    return actor != nullptr ? std::optional(inspect(*actor, session.registry())) : std::nullopt;
}

std::optional<Inspection> SelectCell::run(Session& session) const {
    session.select(cell);
    return InspectCell{cell}.run(session);
}

}  // namespace gridworld::app
