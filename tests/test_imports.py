from graphlib import TopologicalSorter

import grimp


def test_no_file_imports_itself_by_way_of_others():
    graph = grimp.build_graph("punchboard", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError, which names the circle
    assert order.index("punchboard.core.diagnostics") < order.index("punchboard.cli.build")
