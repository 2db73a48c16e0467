#include "course/exercise.h"
#include "process/work_folder.h"

#include <cstdlib>

/// A zip is either refused, or gives answers whose files can be written into one folder.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    using namespace gridworld::app;
    static const WorkFolder folder;
    folder.write("class.zip", QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    const Exercise exercise{.folder = {}, .headers = {"pacer.h"}};
    try {
        for (const Submission& submission : readClass(folder.filePath("class.zip"), [](const QString& /*text*/) {})) {
            for (const SourceFile& file : exercise.findAnswer(submission)) {
                if (file.name.contains(u'/')) {
                    std::abort();
                }
            }
        }
    } catch (const gridworld::Error&) {
        return 0;
    }
    return 0;
}
