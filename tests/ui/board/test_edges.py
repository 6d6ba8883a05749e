from scripts.read_dreams import simulated


def test_a_picture_with_an_edge_on_either_side_is_drawn_without_a_warning(player, qtlog):
    player.start(simulated("wonder", "en", 1, 5))
    player.window.resize(1900, 700)
    player.board.grab()
    assert player.board.picture.left() > 0
    assert not [record.message for record in qtlog.records if "svg" in record.context.category]
