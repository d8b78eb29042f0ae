#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <string>

namespace mancala::test {

/// A part of a test program, which the program's first argument names. Suites share programs
/// because compiling and linting Qt's headers for each one would take most of CI's time.
class Suite {
public:
    using Main = std::function<int(const QStringList& arguments)>;

    Suite(const char* name, Main main) { all().emplace(name, std::move(main)); }

    /// The other arguments go to the suite.
    static int runNamedIn(QStringList arguments) {
        const auto suite = all().find(arguments.value(1).toStdString());
        if (suite == all().end()) {
            qInfo("The first argument must be one of:");
            for (const auto& [name, main] : all()) {
                qInfo("  %s", name.c_str());
            }
            return 2;
        }
        arguments.removeAt(1);
        return suite->second(arguments);
    }

private:
    static std::map<std::string, Main>& all() {
        static std::map<std::string, Main> suites;
        return suites;
    }
};

template <class Test>
int runTest(const QStringList& arguments) {
    Test test;
    return QTest::qExec(&test, arguments);
}

} // namespace mancala::test
