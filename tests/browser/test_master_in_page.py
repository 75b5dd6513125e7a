from tools.master.in_page import ask_page, sample


def test_master_decides_in_the_page_just_as_it_does_here(visit):
    expected = dict(list(sample(1).items())[::3])
    answers = ask_page(visit(), list(expected))
    assert [weights for _, weights in answers] == list(expected.values())
