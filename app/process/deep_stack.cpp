#include "process/deep_stack.h"

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

#ifdef Q_OS_UNIX
#include <pthread.h>
#endif

namespace gridworld::app {

#ifdef Q_OS_UNIX

struct DeepStackThread::Handle {
    pthread_t thread{};
};

DeepStackThread::DeepStackThread(std::function<void()> work)
    : m_work(std::move(work)), m_handle(std::make_unique<Handle>()) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    std::size_t usualBytes = 0;
    pthread_attr_getstacksize(&attributes, &usualBytes);
    pthread_attr_setstacksize(&attributes, std::max<std::size_t>(usualBytes, DEEP_STACK_BYTES));
    const auto start = [](void* self) -> void* {
        static_cast<DeepStackThread*>(self)->m_work();
        return nullptr;
    };
    const int error = pthread_create(&m_handle->thread, &attributes, start, this);
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
}

DeepStackThread::~DeepStackThread() {
    pthread_join(m_handle->thread, nullptr);
}

#else

struct DeepStackThread::Handle {
    std::thread thread;
};

DeepStackThread::DeepStackThread(std::function<void()> work)
    : m_work(std::move(work)), m_handle(std::make_unique<Handle>()) {
    m_handle->thread = std::thread(m_work);
}

DeepStackThread::~DeepStackThread() {
    m_handle->thread.join();
}

#endif

}  // namespace gridworld::app
