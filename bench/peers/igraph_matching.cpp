// igraph_matching PIECE BOARD: the most bishops or knights, by igraph's push-relabel matching.
#include <igraph/igraph.h>

#include "bipartite.hpp"

// igraph aborts on any error, so the results need no checks.
int main(int count, char** arguments) {
  if (count != 3) fail("usage: igraph_matching PIECE BOARD");
  const Bipartite graph(arguments[1], Grid(arguments[2]));
  igraph_vector_int_t ends;
  igraph_vector_int_init(&ends, 2 * std::ssize(graph.targets));
  igraph_vector_bool_t is_left;
  igraph_vector_bool_init(&is_left, graph.left() + graph.right);
  for (int vertex = 0; vertex < graph.left(); ++vertex) {
    VECTOR(is_left)[vertex] = true;
    for (long edge = graph.starts[vertex]; edge < graph.starts[vertex + 1]; ++edge) {
      VECTOR(ends)[2 * edge] = vertex;
      VECTOR(ends)[2 * edge + 1] = graph.left() + graph.targets[edge];
    }
  }
  igraph_t built;
  igraph_create(&built, &ends, graph.left() + graph.right, IGRAPH_UNDIRECTED);
  igraph_vector_int_destroy(&ends);
  igraph_integer_t matched = 0;
  igraph_maximum_bipartite_matching(&built, &is_left, &matched, nullptr, nullptr, nullptr, 0);
  std::printf("%ld\n", graph.pieces(matched));
}
