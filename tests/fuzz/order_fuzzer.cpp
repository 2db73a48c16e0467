#include "arena/orders.h"

#include <gridworld/error.h>

#include <cstdlib>
#include <optional>

/// A line is either refused, or gives an order that is written as one line and read back unchanged.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    using gridworld::app::UnitOrder;
    std::optional<UnitOrder> order;
    try {
        order = UnitOrder::parse(QByteArrayView(data, static_cast<qsizetype>(size)));
    } catch (const gridworld::Error&) {
        return 0;
    }
    if (order->format().contains('\n') || UnitOrder::parse(order->format()) != order) {
        std::abort();
    }
    return 0;
}
