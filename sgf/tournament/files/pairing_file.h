// A pairing program's file: OpenGotha's XML, Pairgoth's JSON, or the EGF table.
#pragma once

#include "sgf/tournament/files/pairing_draft.h"

namespace sgfkit::sgf {

class PairingFile {
 public:
  /// Goes by the content, and not the name. Throws InputError.
  PairingFile(const std::string& name, std::string_view bytes, Remarks& remarks);

  const Pairings& pairings() const { return draft_.pairings; }

  /// The file's bytes, with the results that an event of these pairings has filled in or changed. Throws
  /// InputError if that would change anything else.
  std::string with_results(const Event& event) const;

 private:
  DecodedFile file_;
  bool is_lossless_;
  PairingDraft draft_;
};

}  // namespace sgfkit::sgf
