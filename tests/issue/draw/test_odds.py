from itertools import permutations

import pytest

from fairdeal.issue.draw.odds import odds_within


@pytest.mark.parametrize("distinct", [False, True])
@pytest.mark.parametrize("chances", [[1, 1, 1, 1], [2, 2, 2], [1, 2, 3], [1, 1, 1, 3], [5, 1]])
def test_the_odds_hold_the_share_of_all_shuffles_that_win(chances, distinct):
    listed = [entry for entry, own in enumerate(chances) for _ in range(own)]
    orders = [list(dict.fromkeys(order)) if distinct else order for order in permutations(listed)]
    for entry, own in enumerate(chances):
        for places in range(1, len(orders[0]) + 1):
            true = sum(entry in order[:places] for order in orders) / len(orders)
            least, most = odds_within(places, own, chances, distinct)
            assert least - 1e-12 <= true <= most + 1e-12
            if not distinct or len(set(chances)) == 1:
                assert least == most
