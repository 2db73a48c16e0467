#include "experiment/measures_file.h"
#include "experiment/measures_format.h"
#include "experiment/merge.h"
#include "experiment/run_checksums.h"
#include "process/work_folder.h"

#include <cstdlib>

/// A file is either refused, or merges as the only part of a sweep. Resuming its measures never changes what it has.
extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, std::size_t size) {
    using namespace gridworld::app;
    static const WorkFolder folder;
    const QString path = folder.filePath("part.csv");
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    folder.write("part.csv", bytes);
    std::optional<Merge> merge;
    try {
        merge.emplace(QStringList{path});
    } catch (const gridworld::Error&) {
        merge.reset();
    }
    if (merge) {
        merge->forEachRun([](const QByteArray& /*lines*/) {});
    }
    try {
        MeasuresFile file(path, MeasuresFormat::HEADER);
        folder.write("part.csv.resume", "GridWorld checksums of it\n" + bytes);
        RunChecksums(path, "it").skipRuns(file, 3);
        file.write("3,0,life.alive,7\n");
        file.finish();
    } catch (const gridworld::Error&) {
        merge.reset();
    }
    if (!readWholeFile(path).startsWith(bytes)) {
        std::abort();
    }
    return 0;
}
