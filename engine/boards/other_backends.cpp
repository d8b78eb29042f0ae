#include "engine/boards/backends.h"
#include "engine/kernels/bao_kernel.h"
#include "engine/kernels/bao_variant_kernel.h"
#include "engine/kernels/lap_kernel.h"
#include "engine/master/kernel_backend.h"

namespace mancala {

SharedBackend<Bao::Position> baoBackend(const bao::Variant& variant) {
    if (&variant == &bao::zanzibar) {
        return std::make_shared<KernelBackend<packed::BaoKernel>>();
    }
    return std::make_shared<KernelBackend<BaoVariantKernel>>(BaoVariantKernel(variant));
}

SharedBackend<SimpleBao::Position> simpleBaoBackend() {
    return std::make_shared<KernelBackend<PlainKernel<SimpleBao>>>(PlainKernel(SimpleBao()));
}

SharedBackend<sowing::Position> lapBackend(std::shared_ptr<const sowing::Description> game) {
    return std::make_shared<KernelBackend<LapKernel>>(
        [game = std::move(game)] { return LapKernel(game); });
}

} // namespace mancala
