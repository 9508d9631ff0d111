from nomcore.rank.policy import Policy


def longest_first(_site, candidates, _scorer):
    return [(word, 1 / len(candidates)) for word in sorted(candidates, key=len, reverse=True)]


def test_filters_come_before_the_shortlist():
    policy = Policy(
        pool=str.split,
        filters=(lambda _site, words, _scorer: [word for word in words if word != "ash"],),
        shortlist=lambda _site, words, _scorer: words[:2],
        chooser=longest_first,
    )
    assert policy.rank("ash oak birch sycamore", None) == [("birch", 0.5), ("oak", 0.5)]


def test_no_step_sees_an_empty_pool():
    def first_only(_site, words, _scorer):
        return [words[0]]

    policy = Policy(pool=str.split, filters=(lambda *_: [],), shortlist=first_only, chooser=first_only)
    assert policy.rank("ash oak", None) == []
