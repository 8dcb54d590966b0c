// What any static program costs to start and end.
int main() { return 0; }
