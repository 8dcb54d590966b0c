// btf_matching PIECE BOARD: the most bishops or knights, by SuiteSparse's maximum transversal.
#include <btf.h>

#include "bipartite.hpp"

int main(int count, char** arguments) {
  if (count != 3) fail("usage: btf_matching PIECE BOARD");
  Bipartite graph(arguments[1], Grid(arguments[2]));
  std::vector<int> match(graph.right);
  std::vector<int> scratch(5 * graph.starts.size());
  double work = 0;
  const int matched = btf_maxtrans(graph.right, graph.left(), graph.starts.data(),
                                   graph.targets.data(), 0, &work, match.data(), scratch.data());
  std::printf("%ld\n", graph.pieces(matched));
}
