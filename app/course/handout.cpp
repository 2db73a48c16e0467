#include "course/handout.h"

#include "plugins/project_template.h"
#include "process/work_folder.h"

namespace gridworld::app {
namespace {

constexpr auto HANDOUT_PROJECT = R"(cmake_minimum_required(VERSION 3.22)
project(Answer LANGUAGES CXX)
find_package(GridWorld 1.2 REQUIRED)

add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
add_compile_options(-g -Wall -Werror=return-type)

# Every header and source in this folder, but for the tests, which `gridworld-cli mark .` builds.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} *.h *.hpp *.cpp)
list(REMOVE_ITEM sources @TESTS@)
gridworld_add_plugin(answer ${sources})
target_link_libraries(answer PRIVATE GridWorld::Actors)
target_precompile_headers(answer PRIVATE <gridworld/gridworld.h> <gridworld/plugin.h> <QMetaType>)
)";

constexpr auto HANDOUT_README = R"(# How to work here

`task.md` says what to write. To check your answer, run this in this folder:

```sh
gridworld-cli mark .
```

If a run differs from the right one, add `--open` to see the first step that does. Close that window before you check again.

If this folder has a `CMakeLists.txt`, GridWorld's File > Open Project builds your answer and opens the first case.

Hand in @HEADERS@, and any files of your own that they need.
)";

void checkHoldsNoHiddenTest(const MarkingCase& visible, const Exercise& exercise) {
    for (const MarkingCase& other : exercise.cases) {
        if (other.isHidden && !other.isRun() && other.testFile == visible.testFile) {
            throw Error(QStringLiteral(
                            "students would get %1, and with it the hidden case '%2'; move that to a file of its own")
                            .arg(other.testFile, other.name));
        }
    }
}

}  // namespace

void writeHandout(const Exercise& exercise, const std::vector<QByteArray>& traces, const QString& folder) {
    NewFiles files;
    for (const SubmittedFile& starter : exercise.starters) {
        files.insert(starter.path, readWholeFile(exercise.folder.filePath(Exercise::STARTER + u'/' + starter.path)));
    }
    QStringList lines;
    QStringList tests;
    for (std::size_t index = 0; index < exercise.cases.size(); ++index) {
        const MarkingCase& one = exercise.cases[index];
        if (one.isHidden) {
            continue;
        }
        checkHoldsNoHiddenTest(one, exercise);
        if (one.isRun()) {
            files.insert(Exercise::traceNameOf(lines.size()), traces[index]);
        }
        files.insert(one.files);
        tests << one.testFile;
        lines << one.toLine();
    }
    tests.removeDuplicates();
    files.insert(Exercise::CASES, (lines.join(u'\n') + u'\n').toUtf8());
    files.insert(Exercise::LIST_OF_HEADERS, (exercise.headers.join(u'\n') + u'\n').toUtf8());
    if (exercise.folder.exists(QStringLiteral("task.md"))) {
        files.insert("task.md", readWholeFile(exercise.folder.filePath("task.md")));
    }
    if (!files.contains("README.md")) {
        files.insert("README.md",
                     QByteArray(HANDOUT_README).replace("@HEADERS@", exercise.headers.join(", ").toUtf8()));
    }
    if (exercise.hasRuns()) {
        files.insert(Exercise::PLUGIN, readWholeFile(exercise.folder.filePath(Exercise::PLUGIN)));
        files.insert("CMakeLists.txt",
                     QByteArray(HANDOUT_PROJECT).replace("@TESTS@", ('"' + tests.join(R"(" ")") + '"').toUtf8()));
    }
    writeNewFiles(QDir(folder), files);
}

}  // namespace gridworld::app
