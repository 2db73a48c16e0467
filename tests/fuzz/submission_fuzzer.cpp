#include "course/exercise.h"
#include "process/work_folder.h"

#include <cstdlib>

/// A zip is either refused, or gives answers whose files can be written into one folder. Any other input is read
/// as a line of cases.txt.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    using namespace gridworld::app;
    static const WorkFolder folder;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    folder.write("class.zip", bytes);
    const Exercise exercise{.folder = {}, .headers = {"pacer.h"}};
    try {
        // A case may name any file, so only those that stay in the folder are read.
        if (!bytes.startsWith("PK") && !bytes.contains('/')) {
            MarkingCase::parse(QString::fromUtf8(bytes), QDir(folder.filePath(".")));
        }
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
