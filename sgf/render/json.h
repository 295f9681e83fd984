// Writes JSON Lines straight into a buffer.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sgf/render/datum.h"
#include "sgfkit/go/types.h"

namespace sgfkit::sgf {

/// Starts an object. Inside a list, names are left empty.
class JsonLine {
 public:
  explicit JsonLine(std::string& out) : out_(out) { out_ += '{'; }

  JsonLine& field(std::string_view name, const Datum& value);

  /// A list of points in SGF form.
  JsonLine& points(std::string_view name, std::span<const go::Point> points);

  JsonLine& object(std::string_view name = "") { return open(name, '{', '}'); }
  JsonLine& list(std::string_view name = "") { return open(name, '[', ']'); }

  /// Ends the innermost object or list.
  JsonLine& close();

  /// Ends all that is open, and the line.
  void finish();

 private:
  JsonLine& open(std::string_view name, char opener, char closer);
  void start(std::string_view name);

  std::string& out_;
  std::string closers_ = "}";
};

}  // namespace sgfkit::sgf
