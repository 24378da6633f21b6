"""Runs once, at build time. The interpreter that it leaves is the image from which every script starts."""


def boot():
    import builtins, gc, importlib.util, json, os, sys

    sources = json.loads(os.read(3, 1 << 20))

    class RuntimeImporter:
        """Imports the `errand` package from the sources that the build sent."""

        def find_spec(self, name, path=None, target=None):
            if name == "errand" or name in sources:
                return importlib.util.spec_from_loader(name, self, is_package=name == "errand")

        def create_module(self, spec):
            return None

        def exec_module(self, module):
            exec(compile(sources.get(module.__name__, ""), f"<{module.__name__}>", "exec"), vars(module))

    sys.meta_path.insert(0, RuntimeImporter())
    from errand import environment, runtime

    del sys.meta_path[0]
    sources.clear()
    environment.install()
    builtins.__errand_run__ = runtime.run
    # Frozen objects are never scanned, so a script's collections cost only what its own objects do.
    gc.collect()
    gc.freeze()


boot()
del boot
__doc__ = None
