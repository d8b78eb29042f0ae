#include "tests/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return mancala::test::Suite::runNamedIn(QCoreApplication::arguments());
}
