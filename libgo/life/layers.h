// The arithmetic of the models. Every sum has a fixed order and no step is fused, so the results are the same
// bits on every machine, whichever vector instructions it has.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace sgfkit::go {

struct Matrix {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<float> values;

  Matrix() = default;
  Matrix(std::size_t row_count, std::size_t column_count)
      : rows(row_count), columns(column_count), values(row_count * column_count) {}

  std::span<float> row(std::size_t index) { return std::span(values).subspan(index * columns, columns); }
  std::span<const float> row(std::size_t index) const {
    return std::span(values).subspan(index * columns, columns);
  }
};

/// A dense layer.
struct Layer {
  Matrix weights;  ///< A row for each input.
  std::vector<float> bias;

  /// Each row of the input times the weights, plus the bias. Uses the widest vectors that the machine has.
  Matrix apply(const Matrix& input) const;

  /// The same, a number at a time.
  Matrix apply_plainly(const Matrix& input) const;
};

/// Reads a file of weights: for each layer the counts of inputs and outputs as 32-bit integers, then weights
/// and bias as 32-bit floats, all little-endian. Throws std::invalid_argument if the sizes do not add up.
std::vector<Layer> read_layers(std::span<const unsigned char> bytes);

/// Adds a row that is made of some lists of numbers.
template <typename... Parts>
void append_row(Matrix& matrix, const Parts&... parts) {
  (matrix.values.insert(matrix.values.end(), parts.begin(), parts.end()), ...);
  matrix.columns = matrix.values.size() / ++matrix.rows;
}

Matrix relu(Matrix matrix);

void add_scaled(std::span<float> sum, std::span<const float> values, float scale);

/// e to the power of x, for x up to about 20. The C library's is not the same everywhere.
float exponential(float x);

/// Turns logits into probabilities.
void softmax(std::span<float> values);

}  // namespace sgfkit::go
