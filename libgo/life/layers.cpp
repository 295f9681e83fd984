#include "libgo/life/layers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "libgo/require.h"

namespace sgfkit::go {
namespace {

using Lanes = float __attribute__((vector_size(32)));
constexpr std::size_t kLanes = sizeof(Lanes) / sizeof(float);
constexpr std::size_t kBlockRows = 4;
constexpr std::size_t kBlockVectors = 2;

// Blocks of 4 rows by 16 columns keep their sums in registers. The last block repeats the last row.
[[gnu::always_inline]] inline void multiply_blocks(const Layer& layer, const Matrix& input, Matrix& output) {
  for (std::size_t top = 0; top < input.rows; top += kBlockRows) {
    std::array<std::size_t, kBlockRows> rows{};
    for (std::size_t row = 0; row < kBlockRows; ++row) rows[row] = std::min(top + row, input.rows - 1);
    for (std::size_t left = 0; left < output.columns; left += kBlockVectors * kLanes) {
      Lanes sums[kBlockRows][kBlockVectors];
      for (auto& row : sums) std::memcpy(row, &layer.bias[left], sizeof row);
      for (std::size_t inner = 0; inner < input.columns; ++inner) {
        for (std::size_t vector = 0; vector < kBlockVectors; ++vector) {
          Lanes weights;
          std::memcpy(&weights, &layer.weights.values[inner * output.columns + left + vector * kLanes],
                      sizeof weights);
          for (std::size_t row = 0; row < kBlockRows; ++row) {
            sums[row][vector] += input.values[rows[row] * input.columns + inner] * weights;
          }
        }
      }
      for (std::size_t row = 0; row < kBlockRows; ++row)
        std::memcpy(&output.row(rows[row])[left], sums[row], sizeof sums[row]);
    }
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void multiply_with_avx2(const Layer& layer, const Matrix& input, Matrix& output) {
  multiply_blocks(layer, input, output);
}
#endif

void multiply(const Layer& layer, const Matrix& input, Matrix& output) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return multiply_with_avx2(layer, input, output);
#endif
  multiply_blocks(layer, input, output);
}

}  // namespace

Matrix Layer::apply(const Matrix& input) const {
  require(input.rows == 0 || input.columns == weights.rows, "the weights are for other inputs");
  if (weights.columns % (kBlockVectors * kLanes) != 0) return apply_plainly(input);
  Matrix output(input.rows, weights.columns);
  multiply(*this, input, output);
  return output;
}

Matrix Layer::apply_plainly(const Matrix& input) const {
  Matrix output(input.rows, weights.columns);
  for (std::size_t row = 0; row < input.rows; ++row) {
    for (std::size_t column = 0; column < output.columns; ++column) {
      float sum = bias[column];
      for (std::size_t inner = 0; inner < input.columns; ++inner)
        sum += input.row(row)[inner] * weights.row(inner)[column];
      output.row(row)[column] = sum;
    }
  }
  return output;
}

std::vector<Layer> read_layers(std::span<const unsigned char> bytes) {
  const auto take = [&] {
    if (bytes.size() < 4) throw std::invalid_argument("the weights end too soon");
    std::uint32_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;) word = word << 8U | bytes[byte];
    bytes = bytes.subspan(4);
    return word;
  };
  std::vector<Layer> layers;
  while (!bytes.empty()) {
    const std::size_t inputs = take();
    const std::size_t outputs = take();
    if (inputs * outputs > bytes.size()) throw std::invalid_argument("the weights end too soon");
    Layer& layer = layers.emplace_back(Layer{{inputs, outputs}, std::vector<float>(outputs)});
    for (float& weight : layer.weights.values) weight = std::bit_cast<float>(take());
    for (float& bias : layer.bias) bias = std::bit_cast<float>(take());
  }
  return layers;
}

Matrix relu(Matrix matrix) {
  for (float& value : matrix.values) value = std::max(value, 0.0F);
  return matrix;
}

float exponential(float x) {
  const double small = static_cast<double>(std::max(x, -60.0F)) / 256;
  double power = 1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4)));
  for (int squarings = 0; squarings < 8; ++squarings) power *= power;
  return static_cast<float>(power);
}

void add_scaled(std::span<float> sum, std::span<const float> values, float scale) {
  for (std::size_t index = 0; index < values.size(); ++index) sum[index] += values[index] * scale;
}

void softmax(std::span<float> values) {
  const float largest = *std::ranges::max_element(values);
  float sum = 0;
  for (float& value : values) sum += value = exponential(value - largest);
  for (float& value : values) value /= sum;
}

}  // namespace sgfkit::go
