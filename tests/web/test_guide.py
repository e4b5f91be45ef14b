import pytest

from tests.docs.walkthrough import follow_guide


@pytest.mark.long
def test_the_guide_can_be_followed_by_its_own_words(browser, tmp_path):
    follow_guide(browser, album=tmp_path)
