"""WRONG on purpose: it takes cells from a stack, so the first way found may not be the shortest."""
rows = int(input().split()[0])
cells = {(r, c): mark for r in range(rows) for c, mark in enumerate(input()) if mark != "#"}
places = {mark: cell for cell, mark in cells.items()}
steps = {places["S"]: 0}
stack = [places["S"]]
while stack:
    r, c = stack.pop()
    for cell in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if cell in cells and cell not in steps:
            steps[cell] = steps[r, c] + 1
            stack.append(cell)
print(steps.get(places["E"], -1))
