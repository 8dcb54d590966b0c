// The functions of src/platform/browser/host.hpp, which pass on to the worker's.
addToLibrary({
  host_write__sig: "vipp",
  host_write: (stream, bytes, size) => Module["write"](stream, HEAPU8.slice(bytes, bytes + size)),
  host_wants_stop__sig: "i",
  host_wants_stop: () => Module["wantsStop"](),
  // std::atomic::wait, whose name integers.h changes. The only thread never has to wait.
  _ZNSt3__220__libcpp_atomic_waitEPVKvl: () => {},
});
