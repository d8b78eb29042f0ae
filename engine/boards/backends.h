#pragma once

#include "engine/bao/bao.h"
#include "engine/bao/bao_simple.h"
#include "engine/kernels/oware.h"
#include "engine/master/backend.h"
#include "engine/sowing/sowing_rules.h"

namespace mancala {

SharedBackend<Oware::Position> owareBackend();
SharedBackend<Bao::Position> baoBackend(const bao::Variant& variant);
SharedBackend<SimpleBao::Position> simpleBaoBackend();

SharedBackend<sowing::Position> lapBackend(std::shared_ptr<const sowing::Description> game);
SharedBackend<sowing::Position> kalahBackend(bool emptyCapture);
SharedBackend<sowing::Position> toguzBackend();

} // namespace mancala
