from support.tables import read_content, refusal


def test_every_item_has_every_column_and_nested_values_stay(tmp_path):
    text = "- Name: ' E\u0301pe\u0301e '\n  tags: [a, 2]\n\n- name: No\n  Unit Cost: {gold: 007}\n"
    result = read_content(tmp_path, text, "cards.yml")
    assert result.rows == [
        {"name": "Épée", "tags": ["a", 2], "unit_cost": ""},
        {"name": "No", "tags": "", "unit_cost": {"gold": "007"}},
    ]
    assert result.table.columns == {"name": "Name", "tags": "tags", "unit_cost": "Unit Cost"}
    assert (result.lines, result.faults) == ([1, 4], [])


def test_a_list_of_words_gives_names(tmp_path):
    assert read_content(tmp_path, "[Axe, 1.50]", "a.yaml").rows == [{"name": "Axe"}, {"name": "1.50"}]


def test_faulty_entries_are_reported_at_their_lines(tmp_path):
    result = read_content(tmp_path, "- [a, b]\n- cost: 1\n  Cost: 2\n", "a.yaml")
    assert result.faults == [("error", "bad-value", 1), ("error", "repeated-column", 3)]


def test_a_mapping_is_no_table(tmp_path):
    assert refusal(read_content, tmp_path, "name: Axe\n", "a.yaml").code == "bad-table"
