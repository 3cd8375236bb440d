#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"
#include "tests/ui/Monkey.h"

#include <QTemporaryDir>

namespace quad {

void benchMonkey() {
    constexpr int actions = 10000;
    const quint64 seed = qEnvironmentVariable("QUADRANGLE_MONKEY_SEED", "2").toULongLong();
    for (const auto& [name, rampageIn] :
         {std::pair("player", &rampageInPlayer), std::pair("editor", &rampageInEditor)}) {
        const QTemporaryDir folder;
        // Each sample is taken between two windows, so that only what is never given back counts.
        std::vector<double> memory;
        const Rampage rampage = rampageIn(sampleIn(folder.filePath("sample")), seed, actions, [&](int done) {
            if (done % 1000 == 0) std::printf("%.0f ", memory.emplace_back(memoryMegabytes("VmRSS")));
            std::fflush(stdout);
        });
        std::printf("MB\n%s: %d actions on %d controls, %d plays, closed %d times; memory at the end is %.2fx that at "
                    "half way\n",
                    name, rampage.actions, int(rampage.touched.size()), rampage.plays, rampage.interruptions,
                    memory.back() / memory[4]);
    }
}

} // namespace quad
