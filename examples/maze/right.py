"""The fewest steps from S to E, or -1, by a breadth-first search."""
rows = int(input().split()[0])
cells = {(r, c): mark for r in range(rows) for c, mark in enumerate(input()) if mark != "#"}
places = {mark: cell for cell, mark in cells.items()}
steps = {places["S"]: 0}
queue = [places["S"]]
for r, c in queue:
    for cell in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if cell in cells and cell not in steps:
            steps[cell] = steps[r, c] + 1
            queue.append(cell)
print(steps.get(places["E"], -1))
